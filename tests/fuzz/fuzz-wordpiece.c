/* A vocabulary, and after a form feed a text to spell with it. */
#include "fuzz.h"
#include "wordpiece.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *vocabulary = fuzz_string(data, size);
    char *text = vocabulary;
    strsep(&text, "\f");
    if (text == nullptr)
        return 0;
    g_autofree char *path = fuzz_file(vocabulary, strlen(vocabulary));
    g_autoptr(GwWordPiece) wordpiece = gw_wordpiece_open(path, nullptr);
    if (wordpiece == nullptr)
        return 0;
    g_autoptr(GArray) tokens = gw_wordpiece_encode(wordpiece, text);
    g_assert_cmpint(gw_wordpiece_count(wordpiece, text), ==, tokens->len);
    gw_wordpiece_has_unknown(wordpiece, text);
    return 0;
}
