// A program's own header for the class, with another size than Queenside's.

#ifndef NQUEEN_H
#define NQUEEN_H

const int MaxSize = 8;

class NQueen {
    int count;
    char ChessState[MaxSize][MaxSize];

public:
    NQueen();
    void Solve();
    int getCount() { return count; }
    void Display();
};

#endif
