export function followStock(show) {
  const socket = new WebSocket(`ws://${location.host}/api/stock`);
  socket.onopen = () => socket.send(JSON.stringify({ watch: "kettle", token: localStorage.getItem("accessToken") }));
  socket.onmessage = ({ data }) => show(`${JSON.parse(data).left} left`);
}
