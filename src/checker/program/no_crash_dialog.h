/* Goes before a C or C++ program on Windows. Without it, a crash waits for Windows Error Reporting. */
#ifdef __cplusplus
extern "C"
#endif
__declspec(dllimport) unsigned int __stdcall SetErrorMode(unsigned int);

#ifdef __GNUC__
__attribute__((constructor))
#endif
static void dicewalk_no_crash_dialog(void) {
    /* SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX */
    SetErrorMode(0x0001 | 0x0002);
}

#ifndef __GNUC__
/* Visual Studio's runtime calls the functions in this section before main. */
#pragma section(".CRT$XCU", read)
__declspec(allocate(".CRT$XCU")) void (*dicewalk_before_main)(void) = dicewalk_no_crash_dialog;
#endif
