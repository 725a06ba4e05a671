#include "news.h"

void gw_project_state_free(GwProjectState *state)
{
    g_free(state->name);
    g_free(state->path);
    g_free(state->undo_name);
    g_free(state->redo_name);
    g_free(state);
}

void gw_view_free(GwView *view)
{
    g_clear_pointer(&view->stored, gw_glyph_set_free);
    g_clear_pointer(&view->edited, gw_glyph_set_free);
    g_clear_pointer(&view->adjuster, gw_adjuster_free);
    g_clear_pointer(&view->changes, g_array_unref);
    g_free(view);
}

void gw_news_clear(GwNews *news)
{
    g_clear_pointer(&news->text, g_free);
    g_clear_pointer(&news->items, g_ptr_array_unref);
    g_clear_pointer(&news->set, gw_glyph_set_free);
    g_clear_pointer(&news->candidate, gw_candidate_unref);
    g_clear_pointer(&news->advice, gw_advice_free);
    g_clear_pointer(&news->state, gw_project_state_free);
    g_clear_pointer(&news->view, gw_view_free);
}
