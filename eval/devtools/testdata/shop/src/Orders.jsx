import { useEffect, useState } from "react";
import { getJSON } from "./api.js";

export function Orders() {
  const [orders, setOrders] = useState([]);
  const [problem, setProblem] = useState();
  useEffect(() => void getJSON("/api/orders").then(setOrders, setProblem), []);
  if (problem) return <p role="alert">Your orders could not be loaded</p>;
  return (
    <table>
      <thead>
        <tr><th>Order</th><th>Note</th><th>Balance</th></tr>
      </thead>
      <tbody>
        {orders.map(({ id, note, balance }) => (
          <tr key={id}><td>{id}</td><td>{note}</td><td>{balance}</td></tr>
        ))}
      </tbody>
    </table>
  );
}
