const TAX = 0.2;

export function totalOf(items) {
  let total = 0;
  for (const item of items) {
    total += item.price.amount;
  }
  return total * (1 + TAX);
}
