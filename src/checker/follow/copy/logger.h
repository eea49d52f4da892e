/* Goes before a C or C++ program. It includes so little because programs use names such as map and index. */
#include <stdio.h>
#ifdef _MSC_VER
#define DW_CALLED __declspec(noinline)
#define DW_NEVER_RETURNS __declspec(noreturn)
#else
#define DW_CALLED __attribute__((noinline))
#define DW_NEVER_RETURNS __attribute__((noreturn))
#endif
/* Visual Studio refuses its own <stdlib.h> after a declaration that differs from the one in there. */
#ifdef __cplusplus
extern "C"
#endif
DW_NEVER_RETURNS void _exit(int);

enum { DW_MOST_STEPS = 100000, DW_MOST_BYTES = 30000000, DW_MOST_NUMBERS = 28, DW_LIST = 16384, DW_PATH = 256 };

/* All in one place and with margins, because a faulty program writes just outside its own arrays. */
static struct {
    char margin[4096], list[DW_LIST], last[2][DW_LIST], path[DW_PATH];
    int length, last_length[2], last_frame, path_length, numbers, steps, bytes, frames, is_in_pointee;
    FILE *file, *errors;
    char far_margin[4096];
} dw;

static void dw_globals(void);
static void dw_flush_streams(void);

static int dw_enter(void) { return ++dw.frames; }

static void dw_append(char *to, int *length, int size, const char *text) {
    while (*text && *length < size - 1) to[(*length)++] = *text++;
    to[*length] = 0;
}

static void dw_append_number(char *to, int *length, int size, long long value) {
    char digits[24], *first = digits + 23;
    unsigned long long rest = value < 0 ? 0 - (unsigned long long)value : (unsigned long long)value;
    *first = 0;
    do *--first = (char)('0' + rest % 10); while (rest /= 10);
    if (value < 0) *--first = '-';
    dw_append(to, length, size, first);
}

/* Cuts the path to `length`, and adds to it. */
DW_CALLED static void dw_name(int length, const char *text) {
    dw.path_length = length;
    dw_append(dw.path, &dw.path_length, DW_PATH, text);
}

static void dw_index(int length, long long index) {
    dw_name(length, "[");
    dw_append_number(dw.path, &dw.path_length, DW_PATH, index);
    dw_name(dw.path_length, "]");
}

static void dw_text(const char *text) {
    dw.numbers++;
    dw_append(dw.list, &dw.length, DW_LIST, "\t");
    dw_append(dw.list, &dw.length, DW_LIST, dw.path);
    dw_append(dw.list, &dw.length, DW_LIST, "=");
    dw_append(dw.list, &dw.length, DW_LIST, text);
}

DW_CALLED static void dw_number(long long value, int is_char) {
    char letter[3] = {'\'', (char)value, 0};
    int is_letter = is_char && value > '9' && value <= '~';
    dw_text(is_letter ? letter : "");
    if (!is_letter) dw_append_number(dw.list, &dw.length, DW_LIST, value);
}

/* For C: a whole number, or an array of them in `dimensions` of 1 or 2. The sizes are in bytes. */
DW_CALLED static void dw_numbers(const char *name, const void *data, int dimensions, size_t whole, size_t row, size_t one) {
    size_t at;
    if (whole > one * DW_MOST_NUMBERS) return;
    for (at = 0; at < whole; at += one) {
        const char *item = (const char *)data + at;
        dw_name(0, name);
        if (dimensions == 2) dw_index(dw.path_length, at / row);
        if (dimensions > 0) dw_index(dw.path_length, at % row / one);
        if (one == 1) dw_number(*(const signed char *)item, 1);
        if (one == 2) dw_number(*(const short *)item, 0);
        if (one == 4) dw_number(*(const int *)item, 0);
        if (one == 8) dw_number(*(const long long *)item, 0);
    }
}

/* Writes the list that has been gathered, unless it is the last one again. */
static void dw_write_list(int is_local, int frame) {
    int at, is_new = dw.length != dw.last_length[is_local] || (is_local && frame != dw.last_frame);
    for (at = 0; at < dw.length; at++) {
        is_new |= dw.last[is_local][at] != dw.list[at];
        dw.last[is_local][at] = dw.list[at];
    }
    if (is_new) {
        fprintf(dw.file, is_local ? "\036l %d" : "\036g", frame);
        fwrite(dw.list, 1, dw.length, dw.file);
        fputc('\n', dw.file);
    }
    dw.last_length[is_local] = dw.length;
    dw.bytes += dw.length;
    dw.length = dw.numbers = 0;
}

/* Standard output goes straight into the trace. Standard error goes to a file that is copied into it. */
static void dw_open_files(void) {
    if (!freopen("dicewalk.trace", "ab", stdout) || !freopen("dicewalk.errors", "ab", stderr)) _exit(1);
    dw.file = fopen("dicewalk.trace", "ab");
    dw.errors = fopen("dicewalk.errors", "rb");
    if (!dw.file || !dw.errors) _exit(1);
}

static void dw_copy_errors(void) {
    int byte;
    fseek(dw.errors, 0, SEEK_CUR); /* Forgets that the end was reached. */
    if ((byte = fgetc(dw.errors)) == EOF) return;
    fputs("\036e ", dw.file);
    do fputc(byte == '\n' ? 037 : byte, dw.file); while ((byte = fgetc(dw.errors)) != EOF);
    fputc('\n', dw.file);
}

/* Called once the locals have been gathered. An empty `site` logs only the values. */
DW_CALLED static void dw_log(int frame, const char *site) {
    if (!dw.file) dw_open_files();
    dw_flush_streams();
    fflush(stdout);
    fflush(stderr);
    dw_copy_errors();
    dw_write_list(1, frame);
    dw.last_frame = frame;
    dw_globals();
    dw_write_list(0, frame);
    if (*site) fprintf(dw.file, "\036s %d %s\n", frame, site);
    if (*site && (++dw.steps > DW_MOST_STEPS || dw.bytes > DW_MOST_BYTES)) {
        fputs("\036cut\n", dw.file);
        fflush(dw.file);
        _exit(1);
    }
    /* So that a crash loses nothing, and what the program prints next comes after this. */
    fflush(dw.file);
}

#ifdef __cplusplus
/* Of the overloads that fit a value, that of the highest rank is used. */
template <int N> struct DwRank : DwRank<N - 1> {};
template <> struct DwRank<0> {};
template <bool> struct DwIf {};
template <> struct DwIf<true> { typedef void Type; };
template <class T> struct DwIfEnum : DwIf<__is_enum(T)> {};
template <class T> void dw_value(const T &value);

template <class T> DW_CALLED void dw_field(int length, const char *name, const T &value) {
    dw_name(length, name);
    dw_value(value);
}

template <class T> void dw_member(int length, const char *name, const T &value) {
    dw_name(length, length == 0 || dw.path[length - 1] == '>' ? "" : ".");
    dw_field(dw.path_length, name, value);
}

/* Only one pointer deep: a list's node may have been deleted, and then its own pointers are rubbish. */
template <class T> void dw_pointee(int, const char *, const T &, DwRank<0>) {}
template <class T> auto dw_pointee(int length, const char *name, const T &pointer, DwRank<1>) -> decltype(pointer->dw_fields(0)) {
    if (!pointer || dw.is_in_pointee) return;
    dw.is_in_pointee = 1;
    dw_member(length, name, *pointer);
    dw.is_in_pointee = 0;
}

namespace dw_tuple {
/* Lets `get<0>` be read as a template, without <tuple>. */
template <int> void get();
template <class T> auto fits(const T &tuple) -> decltype(void(get<0>(tuple)));
template <class T> void log(const T &, const char *, DwRank<0>) {}
template <class T, int N> void log(const T &tuple, const char *name, DwRank<N>) {
    dw_tuple::log(tuple, name, DwRank<N - 1>());
    dw_name(0, "get<");
    dw_append_number(dw.path, &dw.path_length, DW_PATH, N - 1);
    dw_name(dw.path_length, ">(");
    dw_name(dw.path_length, name);
    dw_field(dw.path_length, ")", get<N - 1>(tuple));
}
}

template <class T> void dw_key(int length, const T &, long long index, DwRank<0>) { dw_index(length, index); }
template <class T> auto dw_key(int length, const T &key, long long, DwRank<1>) -> decltype(void(static_cast<long long>(key))) {
    char letter[] = {'[', '\'', (char)key, '\'', ']', 0};
    if (sizeof key == 1 && letter[2] >= 'A' && letter[2] <= 'z') dw_name(length, letter);
    else dw_index(length, (long long)key);
}
template <class T> auto dw_key(int length, const T &key, long long, DwRank<2>) -> decltype(void(key.c_str())) {
    dw_name(length, "[\"");
    dw_name(dw.path_length, key.c_str());
    dw_name(dw.path_length, "\"]");
}

template <class Whole, class T> void dw_item(int length, const T &item, long long index, DwRank<0>) {
    dw_index(length, index);
    dw_value(item);
}
template <class Whole, class T, class = typename Whole::mapped_type>
void dw_item(int length, const T &item, long long index, DwRank<1>) {
    dw_key(length, item.first, index, DwRank<2>());
    dw_value(item.second);
}

template <class T> void dw_items(const T &items, size_t count) {
    int length = dw.length, path = dw.path_length, most = dw.numbers + DW_MOST_NUMBERS, index = 0;
    if (count > DW_MOST_NUMBERS) dw.numbers = most + 1;
    if (count == 0 || count > DW_MOST_NUMBERS) return;
    for (const auto &item : items) {
        dw_item<T>(path, item, index++, DwRank<1>());
        if (dw.numbers > most) {
            dw.length = length;
            return;
        }
    }
}

template <class T> void dw_ranked(const T &, DwRank<0>) { dw.numbers++; }
template <class T> auto dw_ranked(const T &value, DwRank<1>) -> typename DwIfEnum<T>::Type { dw_number((long long)value, 0); }
template <template <class...> class T, class A, class... B>
auto dw_ranked(const T<A, B...> &tuple, DwRank<1>) -> decltype(dw_tuple::fits(tuple)) {
    char name[DW_PATH] = "";
    int length = 0;
    dw_append(name, &length, DW_PATH, dw.path);
    dw_tuple::log(tuple, name, DwRank<1 + sizeof...(B)>());
    dw_name(0, name);
}
template <class T, size_t N> void dw_ranked(const T (&items)[N], DwRank<2>) { dw_items(items, N); }
template <class T> auto dw_ranked(const T &items, DwRank<2>) -> decltype(void(items.begin()), void(items.size())) { dw_items(items, items.size()); }
template <class T> auto dw_ranked(const T &pair, DwRank<3>) -> decltype(void(pair.first), void(pair.second)) {
    int path = dw.path_length;
    dw_field(path, ".first", pair.first);
    dw_field(path, ".second", pair.second);
}
template <class T> auto dw_ranked(const T &object, DwRank<4>) -> decltype(object.dw_fields(0)) { object.dw_fields(dw.path_length); }

template <class T> void dw_value(const T &value) { dw_ranked(value, DwRank<4>()); }
#define DW_WHOLE(T) template <> inline void dw_value(const T &value) { dw_number((long long)value, sizeof value == 1); }
DW_WHOLE(char) DW_WHOLE(signed char) DW_WHOLE(unsigned char) DW_WHOLE(short) DW_WHOLE(unsigned short) DW_WHOLE(int)
DW_WHOLE(unsigned) DW_WHOLE(long) DW_WHOLE(unsigned long) DW_WHOLE(long long) DW_WHOLE(unsigned long long)
#endif
#line 1
