signIn:
  - open: /user/login
  - act: [{ fill: Username or Email Address, value: $USER }, { fill: Password, value: $PASSWORD }, { press: Enter }]

tasks:
  - name: edit code in Monaco
    calls:
      - open: /$USER/shop/_edit/main/price.py
      - act:
          - {
              fill: Editor content,
              value: "def total(items):\n    if not items:\n        return 0\n    return sum(item.price for item in items)\n",
            }
          - { click: Commit Changes }
        says: Navigated to \S+/src/branch/main/price.py
    ask: /api/v1/repos/$USER/shop/raw/price.py
    has: '^def total\(items\):\n    if not items:\n        return 0\n    return sum\(item.price for item in items\)\n$'
    again:
      set: { username-or-email-address: $USER, editor-content: "def total(items):\n    return len(items)\n" }
      has: '^def total\(items\):\n    return len\(items\)\n$'

  - name: open a pull request
    calls:
      - open: /$USER/shop/compare/main...shipping
      - act: [{ click: New Pull Request }]
      - act: [{ fill: Title, value: Charge for shipping }, { click: Create Pull Request }]
        says: "Charge for shipping #7"
    ask: /api/v1/repos/$USER/shop/pulls/7
    has: '"title":"Charge for shipping"'

  - name: comment on a line
    calls:
      - open: /$USER/shop/pulls/7/files
      - read: { find: return }
        says: '3 .* \+ \|         return 15'
      - act: [{ click: Add line comment, in: return 15 }]
      - act: [{ fill: Leave a comment, value: "Is this in euros?" }, { click: Add single comment }]
        says: Is this in euros\?
    ask: select line, content from comment where tree_path = 'shipping.py'
    has: ^3\|Is this in euros\?

  - name: merge a pull request
    calls:
      - open: /$USER/shop/pulls/7
      - act: [{ click: Create merge commit }]
      - act: [{ fill: Delete Branch, value: true }, { click: Create merge commit }]
        says: Merged
    ask: select has_merged, is_deleted from pull_request, branch where name = head_branch
    has: ^1\|1

  - name: label an issue and attach a file
    calls:
      - open: /$USER/shop/issues/1
      - act:
          - { fill: Labels, value: urgent }
          - { click: Leave a comment }
          - { fill: Leave a comment, value: See the notes. }
          - { upload: Drop files or click here to upload., files: [notes.txt] }
          - { click: Comment }
        says: notes.txt
    ask: select l.name, a.name, a.size, c.content from label l, issue_label i, attachment a, comment c where l.id = i.label_id and i.issue_id = 1 and c.id = a.comment_id
    has: ^urgent\|notes.txt\|19\|See the notes.\n$
    again:
      set:
        {
          username-or-email-address: $USER,
          labels: bug,
          leave-a-comment: Here is a picture.,
          drop-files-or-click-here-to-upload: leaf.png,
        }
      has: bug\|leaf.png\|\d+\|Here is a picture.

  - name: make a board
    calls:
      - open: /$USER/shop/projects/new
      - act: [{ fill: Title, value: Roadmap }, { fill: Template, value: Basic Kanban }, { click: Create Project }]
        says: has been created
    ask: select p.title, b.title from project p, project_board b
    has: Roadmap\|In Progress
    again:
      set: { username-or-email-address: $USER, title: Faults, template: Bug Triage }
      ask: select p.title, b.title from project p, project_board b where b.project_id = p.id
      has: Faults\|Needs Triage

  - name: put issues on the board
    calls:
      - open: /$USER/shop/issues
      - act: [{ fill: Typo in footer, value: true }, { fill: Old logo in mails, value: true }, { click: Projects }]
      - act: [{ click: Roadmap }]
        says: Roadmap
    ask: select issue_id from project_issue order by 1
    has: ^4\n5\n$

  - name: move a card across the board
    calls:
      - open: /$USER/shop/projects/1
      - act: [{ drag: Typo in footer, to: In Progress }]
        says: 1 In Progress
    ask: select b.title from project_issue i, project_board b where b.id = i.project_board_id and i.issue_id = 5
    has: ^In Progress
