#include "review-page.h"

#include <glib/gi18n.h>

constexpr int THUMBNAIL_SIDE = 56;
constexpr int THUMBNAIL_DENSITY = 2;

static GtkWidget *thumbnail_new(cairo_surface_t *preview)
{
    int side = THUMBNAIL_SIDE * THUMBNAIL_DENSITY;
    double width = cairo_image_surface_get_width(preview);
    double height = cairo_image_surface_get_height(preview), scale = side / MAX(width, height);
    cairo_surface_t *small = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    cairo_t *cr = cairo_create(small);
    cairo_translate(cr, side / 2.0, side / 2.0);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, preview, -width / 2, -height / 2);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_flush(small);
    gsize stride = cairo_image_surface_get_stride(small);
    g_autoptr(GBytes) pixels = g_bytes_new(cairo_image_surface_get_data(small), stride * side);
    cairo_surface_destroy(small);
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(side, side, GDK_MEMORY_DEFAULT, pixels, stride);
    return g_object_new(GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", THUMBNAIL_SIDE,
                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, nullptr);
}

GwReviewPage *gw_review_page_new(const GwArrival *arrival)
{
    GwReviewPage *page = g_new(GwReviewPage, 1);
    *page = (GwReviewPage){gw_source_ref(arrival->source),
                           gw_draft_new(arrival->review, arrival->source->layout != nullptr),
                           arrival->preview_side};
    page->kept = gw_draft_to_string(page->draft);
    page->caption = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                 "max-width-chars", 1, nullptr);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 3));
    gtk_box_append(box, thumbnail_new(arrival->review->preview));
    gtk_box_append(box, GTK_WIDGET(page->caption));
    page->tile = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, "tooltip-text",
                              page->source->name, nullptr);
    gw_review_page_update_tile(page);
    return page;
}

void gw_review_page_free(GwReviewPage *page)
{
    gw_source_unref(page->source);
    gw_draft_free(page->draft);
    g_free(page->kept);
    g_free(page);
}

static char *describe_mismatch(GwTally tally)
{
    guint boxes = tally.labelled + tally.blank;
    g_autofree char *typed = g_strdup_printf(
        ngettext("You typed %u letter.", "You typed %u letters.", tally.typed), tally.typed);
    g_autofree char *found =
        g_strdup_printf(ngettext("There is %u box.", "There are %u boxes.", boxes), boxes);
    const char *remedy = tally.typed > boxes ? _("Split a box, or draw one.")
                                             : _("Type the rest, or merge or skip boxes.");
    return g_strjoin(" ", typed, found, remedy, nullptr);
}

static char *describe_fault(GwTally tally)
{
    if (tally.is_mismatched)
        return describe_mismatch(tally);
    if (tally.labelled == 0)
        return g_strdup(_("Type what the picture says, or it will be left out."));
    if (tally.blank > 0 && tally.guessed == 0)
        return g_strdup_printf(ngettext("%u box has no letter, and will be left out.",
                                        "%u boxes have no letter, and will be left out.",
                                        tally.blank),
                               tally.blank);
    return nullptr;
}

char *gw_review_page_describe(const GwReviewPage *page, GwStanding *standing)
{
    GwTally tally = gw_draft_tally(page->draft);
    char *fault = describe_fault(tally);
    const char *doubt = page->draft->now.doubt;
    *standing = tally.guessed > 0 || doubt != nullptr ? GW_STANDING_DOUBTFUL : GW_STANDING_SOUND;
    if (fault != nullptr) {
        *standing = GW_STANDING_FAULTY;
        return fault;
    }
    if (doubt != nullptr)
        return g_strdelimit(g_strdup(doubt), "\n", ' ');
    if (tally.guessed > 0)
        return g_strdup_printf(
            ngettext("%u letter is a guess. Type what it is, or press Enter to confirm.",
                     "%u letters are guesses. Type what they are, or press Enter to confirm.",
                     tally.guessed),
            tally.guessed);
    return g_strdup_printf(ngettext("%u letter is ready.", "%u letters are ready.", tally.labelled),
                           tally.labelled);
}

const char **gw_standing_get_classes(GwStanding standing)
{
    static const char *classes[][2] = {[GW_STANDING_SOUND] = {"success"},
                                       [GW_STANDING_DOUBTFUL] = {"warning"},
                                       [GW_STANDING_FAULTY] = {"error"}};
    return classes[standing];
}

void gw_review_page_update_tile(GwReviewPage *page)
{
    GwStanding standing = GW_STANDING_SOUND;
    g_autofree char *description = gw_review_page_describe(page, &standing);
    g_autofree char *text = gw_draft_get_text(page->draft);
    g_autofree char *caption = g_strconcat(text, standing != GW_STANDING_SOUND ? "?" : "", nullptr);
    gtk_label_set_text(page->caption, caption);
    gtk_widget_set_css_classes(GTK_WIDGET(page->caption), gw_standing_get_classes(standing));
    g_autofree char *name = g_strdup_printf("%s: %s", page->source->name, text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(page->tile), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}
