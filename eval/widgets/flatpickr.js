import flatpickr from "flatpickr";
import "flatpickr/dist/flatpickr.css";

const picker = flatpickr("#root", { defaultDate: "2031-03-10" });
window.widgetState = () => picker.formatDate(picker.selectedDates[0], "Y-m-d");
