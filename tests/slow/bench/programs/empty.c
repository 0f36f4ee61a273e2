/* The least that a program linked with libcurl can do: repeat its input. */
#include <curl/curl.h>

#include <stdio.h>

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int character; (character = getchar()) != EOF;) {
        putchar(character);
    }
    /* Without one use, the linker would drop the library. */
    return curl_easy_strerror(CURLE_OK) == NULL;
}
