export async function getJSON(address, options) {
  const headers = { Authorization: `Bearer ${localStorage.getItem("accessToken")}` };
  const response = await fetch(address, address.startsWith("/") ? { headers, ...options } : options);
  if (!response.ok) throw new Error(`The server said ${response.status}`);
  return response.json();
}
