import { startTransition, useEffect, useState } from "react";
import { createRoot } from "react-dom/client";

function Address() {
  const [form, setForm] = useState({ name: "", country: "NO", town: "", gift: false });
  window.widgetState = () => JSON.stringify(form);
  const bind = (name) => ({
    "aria-label": name,
    value: form[name],
    onChange: ({ target }) => setForm({ ...form, [name]: target.value }),
  });
  // Another country empties the town, and not at once.
  useEffect(() => {
    if (form.country !== "NO") startTransition(() => setForm((old) => ({ ...old, town: "" })));
  }, [form.country]);
  return (
    <form>
      <input {...bind("name")} />
      <select {...bind("country")}>
        <option>NO</option>
        <option>CL</option>
      </select>
      <input {...bind("town")} />
      <input
        type="checkbox"
        aria-label="gift"
        checked={form.gift}
        onChange={({ target }) => setForm({ ...form, gift: target.checked })}
      />
    </form>
  );
}

createRoot(document.getElementById("root")).render(<Address />);
