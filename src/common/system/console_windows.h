/* The console's settings, which outlast a program that changes them. */
#ifndef E2B_COMMON_SYSTEM_CONSOLE_WINDOWS_H
#define E2B_COMMON_SYSTEM_CONSOLE_WINDOWS_H

/* Makes it show UTF-8 and obey escape sequences, until the program ends. */
void console_take(void);
/* Only for an ending that runs no exit handlers. Any thread may call it. */
void console_put_back(void);

#endif
