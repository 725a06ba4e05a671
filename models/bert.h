/* BERT, read from a Hugging Face folder: config.json, model.safetensors and vocab.txt.
 * One thread at a time. */
#pragma once

#include "program.h"
#include "weights.h"
#include "wordpiece.h"

/* For gw_weights_locate(). */
#define GW_BERT_FOLDER "bert"

typedef struct GwBert GwBert;

/* The last hidden states of one text, [CLS] and [SEP] included. g_free() frees it. */
typedef struct {
    int tokens, width;
    float values[]; /* [tokens, width] */
} GwStates;

/* Needs no device. Fails with GW_WEIGHTS_ERROR. */
GwBert *gw_bert_open(const char *folder, GError **error);
void gw_bert_free(GwBert *bert);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwBert, gw_bert_free)

/* Lives as long as @bert, and may be used by other threads meanwhile. */
const GwWordPiece *gw_bert_get_wordpiece(const GwBert *bert);

/* As gw_weights_get_digest(). */
const char *gw_bert_get_digest(const GwBert *bert);

/* A new array that owns a GwStates for each of the null-terminated @texts. One call for many
 * texts is cheaper than many calls, and nothing stays on @device afterwards. A text with too many
 * tokens fails with G_IO_ERROR_MESSAGE_TOO_LARGE. */
GPtrArray *gw_bert_encode(GwBert *bert, GwDevice *device, const char *const *texts,
                          GCancellable *cancellable, GError **error);
