/* export-sample FONT TEXT FAMILY STYLE UNITS_PER_EM OUTPUT... */
#include "export.h"
#include "sample-font.h"

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, >, 6);
    GwFontInfo info = {.family = argv[3],
                       .designer = "Zoë <O'Neil> & 李",
                       .copyright = "© 2030 \"Zoë\" (李)",
                       .licence = "First line\nSecond ]]> line",
                       .licence_url = "https://example.org/?a=1&b=2",
                       .style = (GwFontStyle) g_ascii_strtoll(argv[4], nullptr, 10),
                       .revision = 1012,
                       .unix_time = 1900000000};
    g_autoptr(GwFont) font =
        gw_sample_font_new(argv[1], argv[2], &info, (int) g_ascii_strtoll(argv[5], nullptr, 10));
    for (int i = 6; i < argc; i++) {
        g_autoptr(GError) error = nullptr;
        gw_export_font(font, argv[i], &error);
        g_assert_no_error(error);
    }
    return 0;
}
