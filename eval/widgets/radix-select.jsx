import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { createRoot } from "react-dom/client";

function Fruit() {
  const [value, setValue] = useState("Apple");
  window.widgetState = () => value;
  return (
    <Select.Root value={value} onValueChange={setValue}>
      <Select.Trigger aria-label="Fruit">
        <Select.Value />
      </Select.Trigger>
      <Select.Portal>
        <Select.Content style={{ background: "white" }}>
          <Select.Viewport>
            {["Apple", "Pear", "Plum"].map((fruit) => (
              <Select.Item key={fruit} value={fruit}>
                <Select.ItemText>{fruit}</Select.ItemText>
              </Select.Item>
            ))}
          </Select.Viewport>
        </Select.Content>
      </Select.Portal>
    </Select.Root>
  );
}

createRoot(document.getElementById("root")).render(<Fruit />);
