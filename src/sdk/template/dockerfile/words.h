/* The words of an instruction: splitting, quotes and variables. A word is raw until it has been
 * unquoted or expanded. */
#ifndef E2B_SDK_TEMPLATE_DOCKERFILE_WORDS_H
#define E2B_SDK_TEMPLATE_DOCKERFILE_WORDS_H

#include "sdk/template/dockerfile/reader.h"

/* Takes the next raw word off the text, or gives NULL. */
const char *e2b__dockerfile_word(e2b__dockerfile *file, const char **text);
/* Whether the text is a JSON array of strings, as which it is then stored. */
bool e2b__dockerfile_json(e2b__dockerfile *file, const char *text, e2b_string_list *words);
/* Those words as a line for the shell. */
const char *e2b__dockerfile_join(e2b__dockerfile *file, e2b_string_list words);
/* Removes quotes and escapes. `has_literal_dollar`, which may be NULL, is told if one hid a $. */
e2b_status e2b__dockerfile_unquote(e2b__dockerfile *file, const char *raw, const char **word,
                                   bool *has_literal_dollar);
/* Also puts in the variables that the file has set. The others stay as they were written. */
e2b_status e2b__dockerfile_expand(e2b__dockerfile *file, const char *raw, const char **word);
/* The same for a text that has been unquoted. */
e2b_status e2b__dockerfile_substitute(e2b__dockerfile *file, const char *text, const char **word);
const char *e2b__dockerfile_variable(const e2b__dockerfile *file, const char *name, size_t size);

#endif
