// Stands in for the article's header, which is not ours to copy: the same names, types and order of
// members, with the same two functions inline. Its size is not that of our NQueen.h.
#ifndef NQUEEN_H
#define NQUEEN_H

const int MaxSize = 8;

class NQueen {
    int count;
    char ChessState[MaxSize][MaxSize];
    bool SafeJudge(int, int);
    void PlaceQueen(int);

public:
    NQueen();
    ~NQueen() {}
    void Solve();
    int getCount() { return count; }
    void Display();
};

#endif
