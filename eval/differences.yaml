# Where read_page differs from the browser's accessibility tree, and why. A pattern is matched against "PLACE: DIFFERENCE".
- difference: 'link .* is listed as clickable: <a(?: (?:[^h]|h[^r])\S*="(?:[^"\\]|\\.)*")*>'
  reason: An <a> with no address leads nowhere, so it is a clickable.
- difference: "option .* has no line: <option"
  reason: The options of a <select> are on its own line.
- difference: 'link "[^"]*[Cc]omments?( in moderation)?" is named'
  reason: A name keeps text that is shown but marked aria-hidden, such as a count, since a person sees it.
- difference: 'option .* has selected=true, listed as false: <button [^>]*role="option"'
  reason: The browser calls the option with the focus selected. The page does not.
- difference: 'has (required|readonly)=false, listed as true: <input .*\b(required|readonly)=""'
  reason: The browser does not expose required on a date, nor readonly on a combobox. The markup has them.
- difference: '^trouble/collapsed-content: button "Secret" has no line'
  reason: A control in a box of no height cannot be seen or pressed.
- difference: '^hard-targets/big-table: button "Edit" has no line'
  reason: One listing ends at 10,000 elements.
- difference: 'checkbox "Pretty-print" has no line'
  reason: It is part of the browser's own JSON viewer, not of the page.
- difference: "has no line: .*> off screen$"
  reason: A closed drawer or menu that is parked off screen is left out, until something brings it in.
