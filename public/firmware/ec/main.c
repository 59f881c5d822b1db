/* An image is a library of kernels: whoever runs it calls one directly, so main has nothing to do.
 */
int main(void) {
    return 0;
}
