#include "templates.h"

#include "hand-forms.h"

/* In font units: how far edges move to make a bold of a skeleton, and a pen stroke of a path. */
constexpr float BOLD_SWELLING = 50.0f;
constexpr float WIDE_BOLD_SWELLING = 25.0f;
constexpr float PEN_SWELLING = 22.0f;

/* Most letters stand upright, so a match that needs them to lean must be this much better. */
constexpr float LEANING_MISFIT = 0.004f;

static void add_template(GArray *templates, const GwGlyph *glyph, float swelling)
{
    GwBox box = gw_outline_bounds(glyph->outline);
    GwTemplate template = {glyph->character, box.bottom, box.top};
    gw_figure_measure(glyph->outline, (GwDistortion){.swelling = swelling}, &template.figure);
    g_array_append_val(templates, template);
}

static bool add_printed_forms(GArray *templates, gunichar character, GwSkeletons *skeletons,
                              GError **error)
{
    /* There are thousands of ideographs, and they differ enough to be known from fewer forms. */
    bool is_wide = gw_character_is_full_width(character);
    for (GwSkeletonStyle style = 0; style < GW_N_USUAL_SKELETONS; style++) {
        if (is_wide && style != GW_SKELETON_SANS && style != GW_SKELETON_HAND)
            continue;
        g_autoptr(GwGlyph) glyph = nullptr;
        if (!gw_skeletons_load_glyph(skeletons, style, character, &glyph, error))
            return false;
        if (glyph == nullptr || glyph->outline->len == 0)
            continue;
        add_template(templates, glyph, 0);
        if (!is_wide || style == GW_SKELETON_SANS)
            add_template(templates, glyph, is_wide ? WIDE_BOLD_SWELLING : BOLD_SWELLING);
    }
    return true;
}

bool gw_templates_add(GArray *templates, const char *characters, GwSkeletons *skeletons,
                      GError **error)
{
    g_autoptr(GPtrArray) hand_forms = gw_hand_forms_list();
    for (const char *c = characters; *c != '\0'; c = g_utf8_next_char(c)) {
        if (!add_printed_forms(templates, g_utf8_get_char(c), skeletons, error))
            return false;
        for (guint i = 0; i < hand_forms->len; i++) {
            const GwGlyph *form = hand_forms->pdata[i];
            if (form->character != g_utf8_get_char(c))
                continue;
            add_template(templates, form, PEN_SWELLING);
            add_template(templates, form, PEN_SWELLING + BOLD_SWELLING);
        }
    }
    return true;
}

void gw_measure_postures(const GwOutline *outline, GwFigure figures[GW_N_POSTURES])
{
    static const float slants[GW_N_POSTURES] = {0, -0.2f, -0.42f};
    for (int i = 0; i < GW_N_POSTURES; i++)
        gw_figure_measure(outline, (GwDistortion){.slant = slants[i]}, &figures[i]);
}

float gw_template_misfit(const GwTemplate *template, const GwFigure postures[GW_N_POSTURES])
{
    float misfit = INFINITY;
    /* Any upright stroke would make a backslash. */
    int postures_allowed = template->character == '\\' ? 1 : GW_N_POSTURES;
    for (int i = 0; i < postures_allowed; i++)
        misfit = fminf(misfit, gw_figure_unlikeness(&template->figure, &postures[i]) +
                                   LEANING_MISFIT * (float) i);
    return misfit;
}
