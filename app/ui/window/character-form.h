/* Asks for a language or some text, says what the font lacks to write it, and adds that. */
#pragma once

#include "desk.h"

#define GW_TYPE_CHARACTER_FORM (gw_character_form_get_type())
G_DECLARE_FINAL_TYPE(GwCharacterForm, gw_character_form, GW, CHARACTER_FORM, GtkBox)

void gw_ask_for_characters(GtkWidget *owner, GwDesk *desk);
