signIn:
  - open: /login?next=/api
  - act: [{ fill: Password or token, value: $PASSWORD }, { press: Enter }]

tasks:
  - name: write and run an indented cell
    calls:
      - open: /lab/tree/sums.ipynb
      - act: [{ wait: Idle }]
      - act:
          - {
              fill: "[ ]:",
              value: "total = 0\nfor n in range(5):\n    if n % 2:\n        total += n\nprint('Sum', total * 1000)",
            }
          - { press: shift+Enter }
          - { wait: Sum 4000 }
          - { press: ctrl+s }
        says: Sum 4000
    ask: sums.ipynb
    has: '(?s)"Sum 4000\\n".*"    if n % 2:\\n",\s+"        total \+= n\\n"'

  - name: turn a cell into Markdown
    calls:
      - read: { find: ipynb }
      - act: [{ click: report.ipynb, count: 2 }]
      - notTyped: Tab indents in this editor
        act: [{ fill: "[ ]:", value: "# Stock report" }, { fill: Cell type, value: Markdown }, { press: ctrl+s }]
    ask: report.ipynb
    has: '(?s)"cell_type": "markdown".*"# Stock report"'

  - name: edit a Python file
    calls:
      - read: { find: .py }
      - act: [{ click: stock.py, count: 2 }]
        says: 'def count\(items\):\\n    return len'
      - act:
          [
            {
              fill: "ref:textbox",
              value: "def count(items):\n    return sum(\n        item.amount for item in items\n    )\n",
            },
            { press: ctrl+s },
          ]
    ask: stock.py
    has: '^def count\(items\):\n    return sum\(\n        item.amount for item in items\n    \)\n$'

  - name: rename a file from its menu
    calls:
      - act: [{ click: draft.txt, button: right }]
      - act: [{ click: Rename }, { type: final }, { press: Enter }]
        says: final.txt
    ask: final.txt
    has: To be renamed

  - name: drag a file into a new folder
    calls:
      - act: [{ click: New Folder }, { type: archive }, { press: Enter }]
      - act: [{ drag: final.txt, to: archive }]
        says: Left:.*final.txt
    ask: archive/final.txt
    has: To be renamed
