tasks:
  - name: wire and deploy a flow
    calls:
      - open: /
      - act: [{ drag: 'ref:clickable "Ping request".*\n', to: 'ref:clickable "Ping answer".*\n' }, { click: Deploy }]
        says: Successfully deployed
    ask: /flows
    has: '"id":"ping"[^}]*"wires":\[\["pong"\]\]'

  - name: edit a function in Monaco
    calls:
      - open: /
      - act: [{ click: Work out price, count: 2 }]
      - read: { find: editor content }
      - act:
          - {
              fill: Editor content,
              value: "if (msg.req.query.kg > 20) {\n    msg.payload = \"15\";\n} else {\n    msg.payload = \"5\";\n}\nreturn msg;",
            }
          - { click: Done }
          - { click: Deploy }
        says: Successfully deployed
    ask: /flows
    has: '"func":"if \(msg.req.query.kg > 20\) \{\\n    msg.payload = \\"15\\";\\n\} else \{\\n    msg.payload = \\"5\\";\\n\}\\nreturn msg;"'

    again:
      set: { editor-content: "msg.payload = \"free\";\nreturn msg;" }
      has: '"func":"msg.payload = \\"free\\";\\nreturn msg;"'
  - name: set a node's typed value
    calls:
      - act: [{ click: Ticker, count: 2 }]
      - act: [{ fill: Name, value: Every minute }, { fill: Repeat, value: interval }]
      - act: [{ fill: every, value: 60 }, { click: Done }, { click: Deploy }]
        says: Successfully deployed
    ask: /flows
    has: '"name":"Every minute".*"repeat":"60"'

  - name: add a node from the palette
    calls:
      - act: [{ drag: debug, to: 'ref:caret down icon.*\n\s*region', offset: [460, 360] }]
        says: debug 1
      - act: [{ click: Deploy }]
        says: Successfully deployed
    ask: /flows
    has: '"type":"debug"'

  - name: delete a node
    calls:
      - act: [{ click: Old remark }, { press: Delete }, { click: Deploy }]
        says: Successfully deployed
    ask: /flows
    has: '"id":"tell"[^}]*\},\{"id":"tick"'
