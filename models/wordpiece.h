/* BERT's uncased tokeniser. It needs no device, and any number of threads may share one. */
#pragma once

#include <glib.h>

/* The most that a text may have, counting [CLS] and [SEP]. */
constexpr int GW_MAX_TOKENS = 512;

typedef struct GwWordPiece GwWordPiece;

/* Reads a vocab.txt, which has a token on each line. Fails with GW_WEIGHTS_ERROR. */
GwWordPiece *gw_wordpiece_open(const char *path, GError **error);
void gw_wordpiece_free(GwWordPiece *wordpiece);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwWordPiece, gw_wordpiece_free)

/* A new array of int, however long: [CLS], the pieces of @text, then [SEP]. A typed "[SEP]" is
 * plain text, and bytes that are not UTF-8 are dropped. */
GArray *gw_wordpiece_encode(const GwWordPiece *wordpiece, const char *text);

/* The length of that array. */
int gw_wordpiece_count(const GwWordPiece *wordpiece, const char *text);

/* Whether any word of @text cannot be spelt from the vocabulary, and so becomes [UNK]. */
bool gw_wordpiece_has_unknown(const GwWordPiece *wordpiece, const char *text);
