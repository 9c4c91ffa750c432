// Runs the C++ tests. They write their files in the working directory.

void test_boards();
void test_counts();
void test_exploring();

int main() {
    test_boards();
    test_counts();
    test_exploring();
}
