/* The window's desk and worker with no window, for test_kill.py to kill.
 *
 *   kill-victim PROJECT FONT COMMAND...
 *
 * It recovers abandoned work or else opens PROJECT, resumes any drawing, and runs each COMMAND. It
 * prints "done" once it is ready and after each command, and then waits for a line or the end of
 * its input. It prints "glyphs" and their number whenever a set is shown. */
#include "desk-project.h"
#include "edits.h"
#include "recent.h"
#include "retouch.h"

#include <stdio.h>

#define REFERENCES "HOano"

static void hear(GwNews *news, gpointer desk)
{
    const GwGlyphSet *set = gw_desk_get_stored_set(desk);
    if (news->kind == GW_NEWS_PROBLEM)
        g_error("%s", news->text);
    if (news->kind == GW_NEWS_VIEW && set != nullptr)
        g_print("glyphs %" G_GINT64_FORMAT " %u\n", set->id, set->glyphs->len);
}

static void wait_until_idle(GwDesk *desk)
{
    while (!gw_desk_is_idle(desk))
        g_main_context_iteration(nullptr, true);
}

static bool do_nothing(GwWork *, gpointer, GError **)
{
    return true;
}

static void note_done(gpointer, gpointer is_done, const GError *)
{
    *(bool *) is_done = true;
}

/* Tasks run in order, and between the batches of a drawing. */
static void catch_up(GwDesk *desk)
{
    bool is_done = false;
    gw_worker_run(gw_desk_get_worker(desk), 0,
                  &(GwTask){do_nothing, .done = note_done, .owner = desk, .data = &is_done});
    while (!is_done)
        g_main_context_iteration(nullptr, true);
}

static void acknowledge()
{
    g_print("done\n");
    (void) getchar();
}

static bool save(GwWork *work, gpointer, GError **error)
{
    return gw_document_save(work->document, error);
}

/* @data is a name and a number, such as "kern 12". */
static bool edit(GwWork *work, gpointer data, GError **error)
{
    const char *command = data;
    GwProject *project = work->project;
    gint64 id = work->set->id, number = g_ascii_strtoll(strchr(command, ' '), nullptr, 10);
    gunichar letter = (guchar) REFERENCES[number % strlen(REFERENCES)];
    if (g_str_has_prefix(command, "move"))
        return gw_retouch_move_bearings(project, work->set, letter, (float) number, 1, error);
    if (g_str_has_prefix(command, "kern"))
        return gw_project_edit_pair(project, id, &(GwPairEdit){'H', letter, (float) number}, error);
    if (g_str_has_prefix(command, "track"))
        return gw_project_adjust_set(project, id, &(GwAdjustment){.tracking = (float) number},
                                     error);
    if (g_str_has_prefix(command, "delete"))
        return gw_project_delete_set(project, id, error);
    return gw_project_rename_set(project, id, command, error);
}

static void draw(GwDesk *desk, const char *font, const char *characters)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(font, false, nullptr);
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
    GwGlyphSet *set = gw_glyph_set_new("Victim", characters, 0);
    g_ptr_array_add(set->sources, gw_source_new("font.ttf", REFERENCES, bytes));
    gw_worker_generate(gw_desk_get_worker(desk), set, 0, 0, "Draw");
}

static void run(GwDesk *desk, const char *font, char *command)
{
    if (g_str_has_prefix(command, "draw "))
        draw(desk, font, strchr(command, ' ') + 1);
    else if (g_str_has_prefix(command, "add "))
        gw_desk_add_characters(desk, strchr(command, ' ') + 1);
    else if (g_str_equal(command, "finish"))
        wait_until_idle(desk);
    else if (g_str_equal(command, "undo"))
        gw_worker_undo(gw_desk_get_worker(desk));
    else if (g_str_equal(command, "redo"))
        gw_worker_redo(gw_desk_get_worker(desk));
    else if (g_str_equal(command, "save"))
        gw_desk_run(desk, &(GwTask){save});
    else
        gw_desk_run(desk, &(GwTask){edit, .data = command, .undo_name = command});
    catch_up(desk);
}

static void start(GwDesk *desk, const char *project)
{
    g_autoptr(GPtrArray) abandoned = gw_list_abandoned();
    const GwRecent *work = abandoned->len > 0 ? abandoned->pdata[0] : nullptr;
    g_autoptr(GFile) file = g_file_new_for_path(work != nullptr ? work->copy : project);
    if (work != nullptr)
        gw_worker_recover(gw_desk_get_worker(desk), file, false);
    else
        gw_desk_open(desk, file);
    wait_until_idle(desk);
    const GwGlyphSet *set = gw_desk_get_stored_set(desk);
    if (set != nullptr && !set->is_complete)
        gw_desk_draw(desk, "");
}

int main(int argc, char **argv)
{
    g_autoptr(GwDesk) desk = gw_desk_new();
    gw_desk_listen(desk, hear, desk);
    start(desk, argv[1]);
    acknowledge();
    for (int i = 3; i < argc; i++) {
        run(desk, argv[2], argv[i]);
        acknowledge();
    }
    gw_desk_close(desk);
    return 0;
}
