/* Lets tests/train/test_bert.py see the C model's work. Reads texts that each end in a zero byte,
 * and prints a line of tokens, or of hidden states, for each. */
#include "bert.h"
#include "devices.h"

#include <stdio.h>

static void print_tokens(GwBert *bert, const char *text)
{
    g_autoptr(GArray) tokens = gw_wordpiece_encode(gw_bert_get_wordpiece(bert), text);
    for (guint i = 0; i < tokens->len; i++)
        printf("%d ", g_array_index(tokens, int, i));
}

static void print_states(GwBert *bert, GwDevice *device, const char *text)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(GPtrArray) results =
        gw_bert_encode(bert, device, (const char *[]){text, nullptr}, nullptr, &error);
    g_assert_no_error(error);
    const GwStates *states = results->pdata[0];
    for (int i = 0; i < states->tokens * states->width; i++)
        printf("%.9g ", states->values[i]);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        g_printerr("Usage: encode-texts tokens|states FOLDER\n");
        return 2;
    }
    g_autoptr(GError) error = nullptr;
    g_autoptr(GwBert) bert = gw_bert_open(argv[2], &error);
    g_assert_no_error(error);
    g_autoptr(GwDevice) device =
        g_str_equal(argv[1], "states") ? open_test_device(DEVICE_AS_IT_IS) : nullptr;

    g_autofree char *text = nullptr;
    for (size_t capacity = 0; getdelim(&text, &capacity, '\0', stdin) > 0; putchar('\n')) {
        if (device != nullptr)
            print_states(bert, device, text);
        else
            print_tokens(bert, text);
    }
    return 0;
}
