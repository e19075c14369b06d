tasks:
  - name: wire and deploy a flow
    calls:
      - open: /
      - act: [{ drag: 'ref:clickable "Ping request".*\n', to: 'ref:clickable "Ping answer".*\n' }, { click: Deploy }]
        says: Successfully deployed
    peer:
      - open: /
      - act: [{ wait: Ping request }]
    peerCannot: its snapshot gives the ports of a node no ref
    ask: /flows
    has: '"id":"ping"[^}]*"wires":\[\["pong"\]\]'

  - name: edit a function in Monaco
    calls:
      - act: [{ click: Work out price, count: 2 }]
      - act:
          - {
              fill: Editor content,
              value: "if (msg.req.query.kg > 20) {\n    msg.payload = \"15\";\n} else {\n    msg.payload = \"5\";\n}\nreturn msg;",
            }
          - { click: Done }
          - { click: Deploy }
        says: Successfully deployed
    peer: []
    peerCannot: it has no paste, and Monaco indents what it types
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
    peer:
      - act: [{ click: 'ref:: Old remark\n.*generic', count: 2 }]
      - act: [{ fill: 'ref:textbox ".*Name"', value: Every minute }, { fill: "ref:combobox", value: interval }]
      - { anew: true, act: [{ fill: "ref:spinbutton", value: 60 }, { click: Done }, { click: Deploy }] }
    ask: /flows
    has: '"name":"Every minute".*"repeat":"60"'

  - name: add a node from the palette
    calls:
      - act: [{ drag: debug, to: "ref:region", offset: [460, 360] }]
        says: debug 1
      - act: [{ click: Deploy }]
        says: Successfully deployed
    peer:
      - act: [{ drag: debug, to: "ref:img" }, { click: Deploy }]
    ask: /flows
    has: '"type":"debug"'

  - name: delete a node
    calls:
      - act: [{ click: Old remark }, { press: Delete }, { click: Deploy }]
        says: Successfully deployed
    ask: /flows
    has: '"id":"tell"[^}]*\},\{"id":"tick"'
