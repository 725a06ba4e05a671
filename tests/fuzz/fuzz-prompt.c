/* Keywords, and after a form feed the words to avoid. */
#include "fuzz.h"
#include "prompt.h"
#include "words.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *keywords = fuzz_string(data, size), *typed = fuzz_utf8(data, size);
    char *avoided = keywords;
    strsep(&avoided, "\f");
    g_autoptr(GwPrompt) prompt =
        gw_prompt_parse(keywords, avoided != nullptr ? avoided : "", nullptr);
    g_assert_true(prompt == nullptr || g_utf8_validate(prompt->wanted, -1, nullptr));
    g_strfreev(gw_split_terms(typed));
    return 0;
}
