import { startTransition, useEffect, useState } from "react";
import { createRoot } from "react-dom/client";

/** Rendering it takes several slices, as it would on a busy machine. */
function Slow() {
  for (const until = performance.now() + 8; performance.now() < until; );
  return null;
}

function Balance() {
  const [text, setText] = useState("Loading");
  useEffect(() => {
    fetch("answer?ms=50&text=Balance+42")
      .then((response) => response.text())
      .then((answer) => startTransition(() => setText(answer)));
  }, []);
  return (
    <p>
      {text}
      {[1, 2, 3, 4, 5, 6, 7, 8].map((key) => (
        <Slow key={key} />
      ))}
    </p>
  );
}

startTransition(() => createRoot(document.getElementById("root")).render(<Balance />));
