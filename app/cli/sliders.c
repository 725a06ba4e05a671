#include "sliders.h"

#include "commands.h"

#include <glib/gi18n.h>

static const struct {
    const char *name;
    glong offset; /* in GwAdjustment */
    const char *help;
} options[GW_N_SLIDER_OPTIONS] = {
    {"weight", offsetof(GwAdjustment, weight),
     N_("Make stems thicker or thinner, from -50 to 80 per cent")},
    {"width", offsetof(GwAdjustment, width),
     N_("Make letters wider or narrower, from -25 to 25 per cent")},
    {"slant", offsetof(GwAdjustment, slant),
     N_("Slant letters to the right or left, from -20 to 20 degrees")},
    {"tracking", offsetof(GwAdjustment, tracking),
     N_("Add space between letters, from -100 to 300 thousandths of an em")},
};

#define VALUE(adjustment, option) G_STRUCT_MEMBER(float, adjustment, options[option].offset)

void gw_sliders_describe(GwSliders *sliders, GOptionEntry *entries)
{
    for (int i = 0; i < GW_N_SLIDER_OPTIONS; i++)
        entries[i] = (GOptionEntry){options[i].name, 0,  0, G_OPTION_ARG_STRING, &sliders->texts[i],
                                    options[i].help, "N"};
}

bool gw_sliders_are_given(const GwSliders *sliders)
{
    for (int i = 0; i < GW_N_SLIDER_OPTIONS; i++)
        if (sliders->texts[i] != nullptr)
            return true;
    return false;
}

bool gw_sliders_read(const GwSliders *sliders, GwAdjustment *adjustment, GError **error)
{
    for (int i = 0; i < GW_N_SLIDER_OPTIONS; i++) {
        const char *text = sliders->texts[i];
        if (text == nullptr)
            continue;
        char *end = nullptr;
        double number = g_ascii_strtod(text, &end);
        float least = VALUE(&GW_MIN_ADJUSTMENT, i), most = VALUE(&GW_MAX_ADJUSTMENT, i);
        if (end == text || *end != '\0' || !(number >= least && number <= most))
            return gw_usage_error(error, _("--%s: “%s” is not a number from %d to %d."),
                                  options[i].name, text, (int) least, (int) most);
        VALUE(adjustment, i) = (float) number;
    }
    return true;
}

void gw_sliders_tell_others(const GwSliders *sliders, const GwAdjustment *adjustment)
{
    g_autoptr(GString) others = g_string_new(nullptr);
    for (int i = 0; i < GW_N_SLIDER_OPTIONS; i++) {
        char number[G_ASCII_DTOSTR_BUF_SIZE];
        if (sliders->texts[i] == nullptr && VALUE(adjustment, i) != 0)
            g_string_append_printf(
                others, " --%s=%s", options[i].name,
                g_ascii_formatd(number, sizeof number, "%g", VALUE(adjustment, i)));
    }
    if (others->len > 0)
        /* Translators: %s is a list of options, such as "--weight=20 --slant=5". */
        g_printerr(_("The project adjusts the font by %s.\n"), others->str + 1);
}

void gw_sliders_clear(GwSliders *sliders)
{
    for (int i = 0; i < GW_N_SLIDER_OPTIONS; i++)
        g_free(sliders->texts[i]);
}
