#include "glyph-verbs.h"

#include "alternatives.h"
#include "retouch.h"

#include <glib/gi18n.h>

/* More take long enough to need progress, and a way to cancel. */
constexpr int MAX_UNANNOUNCED = 50;

typedef struct {
    GwGlyphVerb verb;
    GArray *characters;
} Order;

bool gw_glyph_has_alternatives(GwDesk *desk, gunichar character)
{
    const GwGlyphSet *stored = gw_desk_get_stored_set(desk);
    const GwGlyph *drawn =
        stored != nullptr ? gw_glyph_array_search(stored->glyphs, character) : nullptr;
    return drawn != nullptr && drawn->origin == GW_ORIGIN_GENERATED &&
           !g_unichar_isspace(character);
}

bool gw_glyph_is_hand_edited(GwDesk *desk, gunichar character)
{
    GwGlyphEdit edit = gw_edits_get_glyph(gw_desk_get_set(desk)->edits, character);
    return edit.drawing != nullptr && edit.kind == GW_DRAWING_BY_HAND;
}

static bool applies_at(GwDesk *desk, GwGlyphVerb verb, const GArray *characters, guint index)
{
    gunichar character = g_array_index(characters, gunichar, index);
    const GwGlyph *glyph = gw_desk_get_glyph(desk, character);
    if (glyph == nullptr)
        return false;
    bool is_locked = (glyph->marks & GW_MARK_LOCKED) != 0;
    bool is_reference = (glyph->marks & GW_MARK_REFERENCE) != 0;
    switch (verb) {
    case GW_VERB_REGENERATE:
        /* Handiwork is only given up when it is singled out. */
        return !is_locked && gw_glyph_has_alternatives(desk, character) &&
               (characters->len == 1 || !gw_glyph_is_hand_edited(desk, character));
    case GW_VERB_LOCK:
        return !is_locked;
    case GW_VERB_UNLOCK:
        return is_locked;
    case GW_VERB_ADD_REFERENCE:
        return !is_reference && glyph->outline->len > 0 && glyph->origin != GW_ORIGIN_COMPOSED;
    case GW_VERB_DROP_REFERENCE:
        return is_reference;
    case GW_VERB_ACCEPT:
        return glyph->doubt != GW_DOUBT_NONE;
    default:
        return (glyph->marks & (GW_MARK_REPLACED | GW_MARK_RESPACED)) != 0;
    }
}

bool gw_glyph_verb_applies(GwDesk *desk, GwGlyphVerb verb, const GArray *characters)
{
    for (guint i = 0; i < characters->len; i++)
        if (applies_at(desk, verb, characters, i))
            return true;
    return false;
}

/* The last reference must stay, so each has to see that those before it have gone. */
static bool drop_reference(GwWork *work, gunichar character, GError **error)
{
    g_autoptr(GwGlyphSet) set = gw_project_reload_set(work->project, work->set, error);
    return set != nullptr && gw_retouch_mark_reference(work->project, set, character, false, error);
}

static bool apply(GwWork *work, GwGlyphVerb verb, gunichar character, GError **error)
{
    switch (verb) {
    case GW_VERB_REGENERATE:
        return gw_regenerate(work->engine, work->project, work->set, character, work->cancellable,
                             error);
    case GW_VERB_LOCK:
    case GW_VERB_UNLOCK:
        return gw_retouch_lock(work->project, work->set, character, verb == GW_VERB_LOCK, error);
    case GW_VERB_ADD_REFERENCE:
        return gw_retouch_mark_reference(work->project, work->set, character, true, error);
    case GW_VERB_DROP_REFERENCE:
        return drop_reference(work, character, error);
    case GW_VERB_ACCEPT:
        return gw_retouch_accept(work->project, work->set, character, error);
    default:
        return gw_retouch_revert(work->project, work->set, character,
                                 GW_REVERT_OUTLINE | GW_REVERT_BEARINGS, error);
    }
}

static bool carry_out(GwWork *work, gpointer data, GError **error)
{
    const Order *order = data;
    for (guint i = 0; i < order->characters->len; i++) {
        if (g_cancellable_set_error_if_cancelled(work->cancellable, error) ||
            !apply(work, order->verb, g_array_index(order->characters, gunichar, i), error))
            return false;
        if (work->engine != nullptr || order->characters->len > MAX_UNANNOUNCED)
            gw_work_set_progress(work, (i + 1.0) / order->characters->len);
    }
    return true;
}

static void on_carried_out(gpointer desk, gpointer data, const GError *error)
{
    GwGlyphVerb verb = ((const Order *) data)->verb;
    if (error == nullptr && (verb == GW_VERB_ADD_REFERENCE || verb == GW_VERB_DROP_REFERENCE))
        gw_desk_toast_with_button(desk, _("The references have changed"), _("Draw Again"),
                                  "win.redraw");
}

static void free_order(gpointer order)
{
    g_array_unref(((Order *) order)->characters);
    g_free(order);
}

static const char *name_step(GwGlyphVerb verb, guint count)
{
    switch (verb) {
    case GW_VERB_REGENERATE:
        return ngettext("Regenerate Glyph", "Regenerate Glyphs", count);
    case GW_VERB_LOCK:
        return ngettext("Lock Glyph", "Lock Glyphs", count);
    case GW_VERB_UNLOCK:
        return ngettext("Unlock Glyph", "Unlock Glyphs", count);
    case GW_VERB_ADD_REFERENCE:
    case GW_VERB_DROP_REFERENCE:
        return _("Change References");
    case GW_VERB_ACCEPT:
        return ngettext("Accept Glyph", "Accept Glyphs", count);
    default:
        return ngettext("Revert Glyph", "Revert Glyphs", count);
    }
}

void gw_glyph_verb_run(GwDesk *desk, GwGlyphVerb verb, const GArray *characters)
{
    g_autoptr(GArray) chosen = g_array_new(false, false, sizeof(gunichar));
    for (guint i = 0; i < characters->len; i++)
        if (applies_at(desk, verb, characters, i))
            g_array_append_val(chosen, g_array_index(characters, gunichar, i));
    if (chosen->len == 0)
        return;

    Order *order = g_new(Order, 1);
    *order = (Order){verb, g_array_ref(chosen)};
    GwTask task = {
        carry_out,     .done = on_carried_out,  .owner = desk,
        .data = order, .free_data = free_order, .undo_name = name_step(verb, chosen->len)};
    if (chosen->len == 1)
        task.character = g_array_index(chosen, gunichar, 0);
    if (verb == GW_VERB_REGENERATE)
        task.activity = ngettext("Regenerating a glyph", "Regenerating glyphs", chosen->len);
    else if (chosen->len > MAX_UNANNOUNCED)
        task.activity = _("Changing glyphs");
    task.needs_no_engine = verb != GW_VERB_REGENERATE;
    gw_desk_run(desk, &task);
}
