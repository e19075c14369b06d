<?php
define('WP_INSTALLING', true);
$_SERVER['HTTP_HOST'] = 'wordpress.test:$PORT';
function wp_new_blog_notification() {}
require __DIR__ . '/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

$id = wp_install('Garden notes', '$USER', '$USER@example.test', false, '', '$PASSWORD')['user_id'];
update_option('permalink_structure', '');
update_option('show_avatars', 0);
update_user_meta($id, 'wp_persisted_preferences', ['core/edit-post' => ['welcomeGuide' => false], '_modified' => gmdate('c')]);
wp_insert_term('Recipes', 'category');
wp_insert_term('Tools', 'category');

// With the first post, twenty: one page of the list.
$plants = 'Apples Beans Carrots Dill Endive Fennel Garlic Hops Kale Leeks Mint Nettles Onions Peas Quince Radishes Sage Thyme Yams';
foreach (explode(' ', $plants) as $i => $plant) {
	$post = wp_insert_post([
		'post_title' => "Growing $plant",
		'post_content' => "<!-- wp:paragraph --><p>$plant like sun and water.</p><!-- /wp:paragraph -->",
		'post_status' => 'publish',
		'post_author' => $id,
		'post_date' => sprintf('2024-03-%02d 10:00:00', $i + 1),
	]);
}
wp_insert_comment(['comment_post_ID' => $post, 'comment_author' => 'A reader', 'comment_content' => 'Do yams stand frost?', 'comment_approved' => 0]);
