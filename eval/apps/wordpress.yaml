signIn:
  - open: /wp-login.php
  - act:
      [
        { fill: Username or Email Address, value: $USER },
        { fill: Password, value: $PASSWORD },
        { press: Enter },
        { wait: Welcome to WordPress },
      ]

tasks:
  - name: bulk-edit a list
    calls:
      - open: /wp-admin/edit.php
      - act:
          - { fill: Select Growing Kale, value: true }
          - { fill: Select Growing Mint, value: true }
          - { fill: 'ref:"Select bulk action"', value: Edit }
          - { click: 'ref:button "Apply"' }
      - act: [{ fill: Recipes, value: true }, { fill: Status, value: Draft }, { click: Update }]
        says: 2 posts updated
    ask: select post_title from wp_posts p, wp_term_relationships r where r.object_id = p.id and term_taxonomy_id = 2 and post_status = 'draft' order by 1
    has: ^Growing Kale\nGrowing Mint\n$

  - name: quick-edit a row
    calls:
      - act: [{ click: Quick Edit, in: Growing Garlic }]
      - act:
          - { fill: 'ref:textbox "Title"', value: Growing wild garlic }
          - { fill: Make this post sticky, value: true }
          - { click: Update }
        says: Growing wild garlic
    ask: select post_title from wp_posts, wp_options where option_name = 'sticky_posts' and option_value like concat('%i:', id, ';}')
    has: ^Growing wild garlic\n$

  - name: move a post to the trash
    calls:
      - act: [{ click: Trash, in: Growing Hops }]
        says: 1 post moved to the Trash
    ask: select post_title from wp_posts where post_status = 'trash'
    has: ^Growing Hops\n$

  - name: answer a comment
    calls:
      - open: /wp-admin/edit-comments.php
      - read: { find: frost }
      - act: [{ click: Reply, in: "Do yams stand frost?" }]
      - act: [{ fill: Comment, value: "No, lift them in autumn." }, { click: Approve and Reply }]
        says: lift them in autumn
    ask: select a.comment_approved, b.comment_content from wp_comments a, wp_comments b where b.comment_parent = a.comment_id and a.comment_content like '%frost%'
    has: ^1\tNo, lift them in autumn.

  - name: change the site's settings
    calls:
      - open: /wp-admin/options-general.php
      - act:
          [
            { fill: Tagline, value: Notes from a small plot },
            { fill: Timezone, value: Oslo },
            { fill: Week Starts On, value: Sunday },
            { click: Save Changes },
          ]
        says: Settings saved
    ask: select option_value from wp_options where option_name in ('blogdescription', 'start_of_week', 'timezone_string') order by option_name
    has: ^Notes from a small plot\n0\nEurope/Oslo\n$
    again:
      set: { tagline: Beans and more, timezone: Lisbon, week-starts-on: Friday }
      has: ^Beans and more\n5\nEurope/Lisbon\n$

  - name: publish a post with a link and an image
    calls:
      - open: /wp-admin/post-new.php
      - notTyped: Tab starts the first block
        act:
          - { fill: Add title, value: Spring sowing }
          - { click: Add default block }
          - { type: Read the sowing guide }
          - { select: sowing guide }
          - { press: ctrl+k }
          - { type: "https://example.test/guide" }
          - { press: Enter }
          - { click: Toggle block inserter }
      - act: [{ click: Image }]
      - act: [{ upload: Upload, files: [leaf.png] }, { click: Publish }]
      - act: [{ click: 'ref:Appeared:\n(?:.*\n)*?  button "Publish"' }]
        says: is now live
    ask: select post_content from wp_posts where post_title = 'Spring sowing' and post_status = 'publish'
    has: '(?s)Read the <a href="https://example.test/guide">sowing guide</a>.*<img src="http[^"]*/leaf.png"'
    again:
      set:
        {
          add-title: Autumn lifting,
          empty-block: Follow the lifting rules,
          selection: lifting rules,
          url: "https://example.test/rules",
          upload: leaf.png,
        }
      ask: select post_content from wp_posts where post_title = 'Autumn lifting' and post_status = 'publish'
      # An earlier task changes the time zone, so at a month's end the second file may get a folder of its own.
      has: '(?s)Follow the <a href="https://example.test/rules">lifting rules</a>.*<img src="http[^"]*/leaf(-1)?.png"'
