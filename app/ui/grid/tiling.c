#include "tiling.h"

constexpr int MARGIN = 12;
constexpr int GAP = 6;

static int row_pitch(const GwTiling *tiling)
{
    return tiling->cell_height + GAP;
}

static GwSection section_at(const GwTiling *tiling, int position)
{
    return gw_section_of(gw_listing_get(tiling->listing, position));
}

static int index_in_section(const GwTiling *tiling, int position)
{
    return position - tiling->listing->starts[section_at(tiling, position)];
}

static int column_of(const GwTiling *tiling, int position)
{
    return index_in_section(tiling, position) % tiling->columns;
}

static int column_left(const GwTiling *tiling, int column)
{
    return MARGIN + column * (tiling->width - 2 * MARGIN + GAP) / tiling->columns;
}

GwTiling gw_tiling_arrange(const GwListing *listing, int width, int cell_width, int cell_height,
                           int heading_height)
{
    int columns = MAX(1, (width - 2 * MARGIN + GAP) / (cell_width + GAP));
    GwTiling tiling = {listing, MAX(width, 2 * MARGIN + 1), columns, cell_height, heading_height};
    for (GwSection section = 0; section < GW_N_SECTIONS; section++) {
        int count = (gw_listing_count(listing, section) + columns - 1) / columns;
        int height = count > 0 ? heading_height + count * row_pitch(&tiling) : 0;
        tiling.tops[section + 1] = tiling.tops[section] + height;
    }
    return tiling;
}

int gw_tiling_get_height(const GwTiling *tiling)
{
    return tiling->tops[GW_N_SECTIONS] + MARGIN - GAP;
}

GwPlace gw_tiling_place_cell(const GwTiling *tiling, int position)
{
    int row = index_in_section(tiling, position) / tiling->columns,
        column = column_of(tiling, position);
    int x = column_left(tiling, column);
    int y = tiling->tops[section_at(tiling, position)] + tiling->heading_height +
            row * row_pitch(tiling);
    return (GwPlace){x, y, column_left(tiling, column + 1) - x - GAP, tiling->cell_height};
}

GwPlace gw_tiling_place_heading(const GwTiling *tiling, GwSection section)
{
    return (GwPlace){0, tiling->tops[section], tiling->width, tiling->heading_height};
}

int gw_tiling_find_below(const GwTiling *tiling, int y)
{
    const int *starts = tiling->listing->starts;
    for (GwSection section = 0; section < GW_N_SECTIONS; section++) {
        if (y + GAP >= tiling->tops[section + 1])
            continue;
        int row =
            MAX(0, y + GAP - tiling->tops[section] - tiling->heading_height) / row_pitch(tiling);
        return starts[section] + row * tiling->columns;
    }
    return starts[GW_N_SECTIONS];
}

/* The position after the last cell of the row that begins at @start. */
static int row_end(const GwTiling *tiling, int start)
{
    return MIN(start + tiling->columns, tiling->listing->starts[section_at(tiling, start) + 1]);
}

int gw_tiling_move(const GwTiling *tiling, int position, int count)
{
    int column = column_of(tiling, position), start = position - column;
    for (; count > 0 && row_end(tiling, start) < gw_listing_length(tiling->listing); count--)
        start = row_end(tiling, start);
    for (; count < 0 && start > 0; count++)
        start -= 1 + column_of(tiling, start - 1);
    return MIN(start + column, row_end(tiling, start) - 1);
}
