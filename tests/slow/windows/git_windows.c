/* Stands in for git.exe, by handing its work to git_relay.py at RELAY_PORT.
 * It sends its arguments and then its variables, each with a NUL after it and each list
 * with one more, and then its input. It gets a byte of exit code, and then what to print. */
#include <winsock2.h>

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

static char block[128 * 1024];

static void send_text(SOCKET relay, const wchar_t *text) {
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, block, sizeof block, NULL, NULL);
    send(relay, block, size, 0);
}

int wmain(int count, wchar_t **words) {
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
    SOCKET relay = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons(atoi(getenv("RELAY_PORT"))),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    connect(relay, (void *)&address, sizeof address);
    for (int i = 1; i <= count; i++) {
        send_text(relay, i < count ? words[i] : L"");
    }
    for (const wchar_t *each = GetEnvironmentStringsW(); *each; each += wcslen(each) + 1) {
        send_text(relay, each);
    }
    send_text(relay, L"");
    for (int fd = 0; fd <= 2; fd++) {
        _setmode(fd, _O_BINARY);
    }
    for (int size; (size = read(0, block, sizeof block)) > 0;) {
        send(relay, block, size, 0);
    }
    shutdown(relay, SD_SEND);
    unsigned char code = 128;
    recv(relay, (char *)&code, 1, 0);
    for (int size; (size = recv(relay, block, sizeof block, 0)) > 0;) {
        write(code < 128 ? 1 : 2, block, size);
    }
    return code;
}
