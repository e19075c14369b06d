import { AdapterDayjs } from "@mui/x-date-pickers/AdapterDayjs";
import { DatePicker } from "@mui/x-date-pickers/DatePicker";
import { LocalizationProvider } from "@mui/x-date-pickers/LocalizationProvider";
import dayjs from "dayjs";
import { useState } from "react";
import { createRoot } from "react-dom/client";

function Due() {
  const [value, setValue] = useState(dayjs("2032-06-05"));
  window.widgetState = () => value?.format("YYYY-MM-DD");
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DatePicker label="Due" value={value} onChange={setValue} />
    </LocalizationProvider>
  );
}

createRoot(document.getElementById("root")).render(<Due />);
