/* Lists of characters and languages, the names of pictures, and Reserved Font Names. */
#include "charset.h"
#include "credits.h"
#include "fuzz.h"
#include "languages.h"
#include "layout.h"
#include "source.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_utf8(data, size);
    g_autoptr(GArray) characters = gw_characters_parse(text);
    for (guint i = 0; i < characters->len; i++)
        g_assert_true(gw_character_is_drawable(g_array_index(characters, gunichar, i)));
    g_array_unref(gw_text_list_letters(text, size % 2 == 0));

    g_autoptr(GString) asked = g_string_new(nullptr);
    gw_languages_append(text, asked, nullptr);
    gw_source_get_character(&(GwSource){.name = text});
    gw_source_get_character(&(GwSource){.name = "", .text = text});
    gw_source_get_number(&(GwSource){.name = text});
    g_free(gw_credits_find_reserved_name(&(GwCredits){.copyright = text}, "Harbour Sans"));
    return 0;
}
