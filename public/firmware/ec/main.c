/* An image is a library of kernels that are called directly, so main has nothing to do. */
int main(void) {
    return 0;
}
