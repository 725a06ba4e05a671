#include "complete.h"

#include "charset.h"
#include "compose.h"
#include "engine-models.h"
#include "missing.h"
#include "scribe.h"

/* Another skeleton, then other references. The second is kept for the graver doubts. */
static const struct {
    GwVariant variant;
    GwDoubt mildest;
} retries[] = {
    {{.style.skeleton_rank = 1}, GW_DOUBT_HEIGHT},
    {{.style.shuffle = 1}, GW_DOUBT_BROKEN},
};

/* The characters of one script, which are drawn from the references that suit them. */
typedef struct {
    GUnicodeScript script;
    GArray *characters;
    guint next;       /* all before it have been drawn */
    GArray *doubtful; /* GwTrial that wait to fill a batch, as a change of style takes time */
} Group;

/* A batch that is traced while the device draws the next. */
typedef struct {
    GwWetInk *ink; /* or nullptr for none */
    Group *group;
    guint count;
} Drying;

typedef struct {
    const GwGlyphSet *set;
    const GwRecipient *recipient;
    GwScribe *scribe;
    guint batch;
    bool tries_again;
    GArray *groups;
    GHashTable *undrawn;
    guint done, total;
    Drying drying;
} Completion;

static void clear_group(gpointer group)
{
    g_array_unref(((Group *) group)->characters);
    g_array_unref(((Group *) group)->doubtful);
}

static GArray *new_characters()
{
    return g_array_new(false, false, sizeof(gunichar));
}

static Group *find_group(Completion *completion, gunichar character)
{
    GArray *groups = completion->groups;
    GUnicodeScript script = gw_style_script(character);
    guint i = 0;
    while (i < groups->len && g_array_index(groups, Group, i).script != script)
        i++;
    if (i == groups->len)
        g_array_append_val(groups, ((Group){script, new_characters(), 0, gw_trials_new()}));
    return &g_array_index(groups, Group, i);
}

static bool hand_on(Completion *completion, GPtrArray *glyphs, GError **error)
{
    g_autofree char *digest = gw_scribe_get_skeleton_sha256(completion->scribe);
    GwBatch batch = {glyphs, completion->done, completion->total, digest};
    return completion->recipient->take(&batch, completion->recipient->data, error);
}

static bool retry(Completion *completion, GArray *doubtful, guint round, GError **error)
{
    g_autoptr(GArray) characters = new_characters(), trials = gw_trials_new();
    g_autoptr(GPtrArray) rivals = g_ptr_array_new();
    for (guint i = 0; i < doubtful->len; i++) {
        GwTrial *trial = &g_array_index(doubtful, GwTrial, i);
        if (trial->glyph->doubt == GW_DOUBT_NONE || trial->glyph->doubt > retries[round].mildest)
            continue;
        g_array_append_val(characters, trial->glyph->character);
        g_ptr_array_add(rivals, trial);
    }
    if (characters->len > 0 &&
        !gw_scribe_draw(completion->scribe, &g_array_index(characters, gunichar, 0),
                        characters->len, retries[round].variant, trials, error))
        return false;
    for (guint i = 0; i < trials->len; i++) {
        GwTrial *fresh = &g_array_index(trials, GwTrial, i), *best = rivals->pdata[i], old = *best;
        g_debug("U+%04X: doubt %d, then %d in retry %u", old.glyph->character, old.glyph->doubt,
                fresh->glyph->doubt, round + 1);
        if (fresh->gravity < best->gravity) {
            *best = *fresh;
            *fresh = old;
        }
    }
    return true;
}

static bool settle_doubts(Completion *completion, Group *group, GError **error)
{
    for (guint round = 0; round < G_N_ELEMENTS(retries); round++)
        if (!retry(completion, group->doubtful, round, error))
            return false;
    g_autoptr(GPtrArray) glyphs = gw_glyph_array_new();
    for (guint i = 0; i < group->doubtful->len; i++)
        g_ptr_array_add(glyphs, gw_glyph_ref(g_array_index(group->doubtful, GwTrial, i).glyph));
    g_array_set_size(group->doubtful, 0);
    completion->done += glyphs->len;
    return hand_on(completion, glyphs, error);
}

static void fill_batch(Completion *completion, Group *group, gunichar character, GArray *batch)
{
    if (gw_style_script(character) == group->script &&
        g_hash_table_remove(completion->undrawn, GUINT_TO_POINTER(character)))
        g_array_append_val(batch, character);
}

/* Hands on the batch that was drying, and puts @next in its place. */
static bool collect(Completion *completion, Drying next, GError **error)
{
    Drying dry = completion->drying;
    completion->drying = next;
    g_autoptr(GwWetInk) ink = dry.ink;
    g_autoptr(GArray) trials = gw_trials_new();
    if (ink == nullptr)
        return true;
    if (!gw_scribe_finish(completion->scribe, ink, trials, error))
        return false;

    g_autoptr(GPtrArray) glyphs = gw_glyph_array_new();
    completion->done += dry.count;
    for (guint i = 0; i < trials->len; i++) {
        GwTrial trial = g_array_index(trials, GwTrial, i);
        gw_glyph_ref(trial.glyph);
        if (trial.glyph->doubt == GW_DOUBT_NONE || !completion->tries_again) {
            g_ptr_array_add(glyphs, trial.glyph);
            continue;
        }
        g_array_append_val(dry.group->doubtful, trial);
        completion->done--;
    }
    return hand_on(completion, glyphs, error);
}

static bool draw_batch(Completion *completion, Group *group, const GArray *wishes, GError **error)
{
    g_autoptr(GArray) batch = new_characters();
    for (guint i = 0; i < wishes->len && batch->len < completion->batch; i++)
        fill_batch(completion, group, g_array_index(wishes, gunichar, i), batch);
    bool is_awaited = batch->len > 0 || completion->done == 0;
    while (group->next < group->characters->len && batch->len < completion->batch)
        fill_batch(completion, group, g_array_index(group->characters, gunichar, group->next++),
                   batch);
    if (batch->len == 0)
        return true;
    GwWetInk *ink = gw_scribe_start(completion->scribe, &g_array_index(batch, gunichar, 0),
                                    batch->len, (GwVariant){}, error);
    return ink != nullptr && collect(completion, (Drying){ink, group, batch->len}, error) &&
           (!is_awaited || collect(completion, (Drying){}, error));
}

/* The wished characters in their order, then the bases and marks of those that are composed. */
static GArray *list_wishes(const Completion *completion)
{
    const GwRecipient *recipient = completion->recipient;
    GArray *wishes = recipient->wishes != nullptr ? recipient->wishes(recipient->data) : nullptr;
    if (wishes == nullptr)
        return new_characters();
    g_autoptr(GString) text = g_string_new(nullptr);
    for (guint i = 0; i < wishes->len; i++)
        if (!gw_character_is_full_width(g_array_index(wishes, gunichar, i)))
            gw_characters_append(text, g_array_index(wishes, gunichar, i));
    if (text->len == 0)
        return wishes;
    g_autoptr(GArray) parts = gw_compose_list_needs(completion->set->glyphs, text->str, nullptr);
    return g_array_append_vals(wishes, parts->data, parts->len);
}

static bool has_wished_doubt(const Group *group, const GArray *wishes)
{
    for (guint i = 0; i < group->doubtful->len; i++)
        for (guint w = 0; w < wishes->len; w++)
            if (g_array_index(group->doubtful, GwTrial, i).glyph->character ==
                g_array_index(wishes, gunichar, w))
                return true;
    return false;
}

/* What is wished for comes first, be it undrawn or in doubt. Sets @is_finished if nothing is left.
 */
static bool take_step(Completion *completion, bool *is_finished, GError **error)
{
    g_autoptr(GArray) wishes = list_wishes(completion);
    for (guint i = 0; i < wishes->len; i++) {
        gunichar character = g_array_index(wishes, gunichar, i);
        if (g_hash_table_contains(completion->undrawn, GUINT_TO_POINTER(character)))
            return draw_batch(completion, find_group(completion, character), wishes, error);
    }
    Group *groups = (Group *) completion->groups->data;
    for (guint i = 0; i < completion->groups->len; i++)
        if (has_wished_doubt(&groups[i], wishes))
            return settle_doubts(completion, &groups[i], error);
    for (guint i = 0; i < completion->groups->len; i++) {
        bool has_undrawn = groups[i].next < groups[i].characters->len;
        if (!has_undrawn && completion->drying.group == &groups[i])
            return collect(completion, (Drying){}, error);
        if (groups[i].doubtful->len >= (has_undrawn ? 2 * completion->batch - 1 : 1))
            return settle_doubts(completion, &groups[i], error);
        if (has_undrawn)
            return draw_batch(completion, &groups[i], wishes, error);
    }
    *is_finished = true;
    return true;
}

static bool complete(GwEngine *engine, const GwGlyphSet *set, const GArray *missing,
                     const GwRecipient *recipient, bool tries_again, GCancellable *cancellable,
                     GError **error)
{
    g_autoptr(GwScribe) scribe = gw_scribe_new(engine, set, cancellable, error);
    g_autoptr(GArray) groups = g_array_new(false, false, sizeof(Group));
    g_array_set_clear_func(groups, clear_group);
    g_autoptr(GHashTable) undrawn = g_hash_table_new(nullptr, nullptr);
    Completion completion = {set,         recipient, scribe,  gw_engine_get_batch(engine),
                             tries_again, groups,    undrawn, .total = missing->len};
    for (guint i = 0; i < missing->len; i++) {
        gunichar character = g_array_index(missing, gunichar, i);
        g_hash_table_add(undrawn, GUINT_TO_POINTER(character));
        g_array_append_val(find_group(&completion, character)->characters, character);
    }
    bool ok = scribe != nullptr, is_finished = false;
    while (ok && !is_finished)
        ok = !g_cancellable_set_error_if_cancelled(cancellable, error) &&
             take_step(&completion, &is_finished, error);
    g_clear_pointer(&completion.drying.ink, gw_wet_ink_free);
    return ok;
}

bool gw_complete(GwEngine *engine, const GwGlyphSet *set, const GArray *missing,
                 const GwRecipient *recipient, GCancellable *cancellable, GError **error)
{
    return complete(engine, set, missing, recipient, true, cancellable, error);
}

static bool add_to_glyphs(const GwBatch *batch, gpointer glyphs, GError **)
{
    gw_glyph_array_extend(glyphs, batch->glyphs);
    return true;
}

bool gw_complete_specimen(GwEngine *engine, GwGlyphSet *set, const char *text,
                          GCancellable *cancellable, GError **error)
{
    g_free(set->characters);
    set->characters = g_strdup(text);
    g_autoptr(GArray) missing = gw_list_missing(set);
    bool ok = complete(engine, set, missing, &(GwRecipient){add_to_glyphs, .data = set->glyphs},
                       false, cancellable, error);
    gw_glyph_array_sort(set->glyphs);
    return ok;
}
