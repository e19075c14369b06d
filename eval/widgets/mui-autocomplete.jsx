import Autocomplete from "@mui/material/Autocomplete";
import TextField from "@mui/material/TextField";
import { useState } from "react";
import { createRoot } from "react-dom/client";

function Country() {
  const [value, setValue] = useState(null);
  window.widgetState = () => value;
  return (
    <Autocomplete
      options={["Denmark", "North Macedonia", "Norway", "Sweden"]}
      value={value}
      onChange={(_, chosen) => setValue(chosen)}
      renderInput={(params) => <TextField {...params} label="Country" />}
    />
  );
}

createRoot(document.getElementById("root")).render(<Country />);
