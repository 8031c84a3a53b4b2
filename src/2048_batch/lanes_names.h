/* Gives each engine its own names for what the lanes_ headers define. Including this file a second
 * time takes the names back. */
#ifndef lanes

#define add_points GGI_LANES_NAME(add_points)
#define are_low_ranks GGI_LANES_NAME(are_low_ranks)
#define can_merge GGI_LANES_NAME(can_merge)
#define cell_of_board GGI_LANES_NAME(cell_of_board)
#define choose GGI_LANES_NAME(choose)
#define count_empty GGI_LANES_NAME(count_empty)
#define draw_below GGI_LANES_NAME(draw_below)
#define draw_tiles GGI_LANES_NAME(draw_tiles)
#define drop_where GGI_LANES_NAME(drop_where)
#define equal GGI_LANES_NAME(equal)
#define every GGI_LANES_NAME(every)
#define exchange_where GGI_LANES_NAME(exchange_where)
#define finish_block GGI_LANES_NAME(finish_block)
#define finish_lanes GGI_LANES_NAME(finish_lanes)
#define has_top_bit GGI_LANES_NAME(has_top_bit)
#define heading GGI_LANES_NAME(heading)
#define heading_of GGI_LANES_NAME(heading_of)
#define is_below GGI_LANES_NAME(is_below)
#define is_classic GGI_LANES_NAME(is_classic)
#define is_zero GGI_LANES_NAME(is_zero)
#define lanes GGI_LANES_NAME(lanes)
#define last_bits_under GGI_LANES_NAME(last_bits_under)
#define less GGI_LANES_NAME(less)
#define lifted GGI_LANES_NAME(lifted)
#define line_set GGI_LANES_NAME(line_set)
#define list_block GGI_LANES_NAME(list_block)
#define load GGI_LANES_NAME(load)
#define load_words GGI_LANES_NAME(load_words)
#define merge_line GGI_LANES_NAME(merge_line)
#define merge_pair GGI_LANES_NAME(merge_pair)
#define mirror_row GGI_LANES_NAME(mirror_row)
#define movable_along GGI_LANES_NAME(movable_along)
#define new_tiles GGI_LANES_NAME(new_tiles)
#define next_bits GGI_LANES_NAME(next_bits)
#define pack_line GGI_LANES_NAME(pack_line)
#define plus_one_where GGI_LANES_NAME(plus_one_where)
#define put_down GGI_LANES_NAME(put_down)
#define put_tile GGI_LANES_NAME(put_tile)
#define rank_at GGI_LANES_NAME(rank_at)
#define rotated_left GGI_LANES_NAME(rotated_left)
#define save GGI_LANES_NAME(save)
#define save_words GGI_LANES_NAME(save_words)
#define slide_4x4 GGI_LANES_NAME(slide_4x4)
#define slide_block GGI_LANES_NAME(slide_block)
#define slide_board GGI_LANES_NAME(slide_board)
#define slide_lines GGI_LANES_NAME(slide_lines)
#define slide_padded GGI_LANES_NAME(slide_padded)
#define sort_by_game GGI_LANES_NAME(sort_by_game)
#define swap_where GGI_LANES_NAME(swap_where)
#define tiles_merge GGI_LANES_NAME(tiles_merge)
#define transpose_4x4 GGI_LANES_NAME(transpose_4x4)
#define transpose_where GGI_LANES_NAME(transpose_where)
#define words GGI_LANES_NAME(words)
#define words_above GGI_LANES_NAME(words_above)

#else

#undef add_points
#undef are_low_ranks
#undef can_merge
#undef cell_of_board
#undef choose
#undef count_empty
#undef draw_below
#undef draw_tiles
#undef drop_where
#undef equal
#undef every
#undef exchange_where
#undef finish_block
#undef finish_lanes
#undef has_top_bit
#undef heading
#undef heading_of
#undef is_below
#undef is_classic
#undef is_zero
#undef lanes
#undef last_bits_under
#undef less
#undef lifted
#undef line_set
#undef list_block
#undef load
#undef load_words
#undef merge_line
#undef merge_pair
#undef mirror_row
#undef movable_along
#undef new_tiles
#undef next_bits
#undef pack_line
#undef plus_one_where
#undef put_down
#undef put_tile
#undef rank_at
#undef rotated_left
#undef save
#undef save_words
#undef slide_4x4
#undef slide_block
#undef slide_board
#undef slide_lines
#undef slide_padded
#undef sort_by_game
#undef swap_where
#undef tiles_merge
#undef transpose_4x4
#undef transpose_where
#undef words
#undef words_above

#endif
