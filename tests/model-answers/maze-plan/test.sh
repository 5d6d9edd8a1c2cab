#!/bin/bash

# About no_arguments
echo -n "Testing no_arguments - "
printf "" | timeout 0.2s ./maze  > tmp
if grep -q "Usage: maze FILE" tmp;
then
    echo "PASS"
else
    echo "FAIL"
fi

# About absent_file
echo -n "Testing absent_file - "
printf "" | timeout 0.2s ./maze data/nonexistent.txt 7 5 > tmp
if grep -q "Cannot open the file" tmp;
then
    echo "PASS"
else
    echo "FAIL"
fi

# About too_small
echo -n "Testing too_small - "
printf "" | timeout 0.2s ./maze data/tiny.txt 4 5 > tmp
if grep -q "The maze is too small" tmp;
then
    echo "PASS"
else
    echo "FAIL"
fi

# About too_large
echo -n "Testing too_large - "
printf "" | timeout 0.2s ./maze data/huge.txt 101 5 > tmp
if grep -q "The maze is too large" tmp;
then
    echo "PASS"
else
    echo "FAIL"
fi

# About uneven
echo -n "Testing uneven - "
printf "" | timeout 0.2s ./maze data/ragged.txt 5 5 > tmp
if grep -q "Not a rectangle" tmp;
then
    echo "PASS"
else
    echo "FAIL"
fi

# About symbol
echo -n "Testing symbol - "
printf "" | timeout 0.2s ./maze data/stray.txt 5 5 > tmp
if grep -q "Illegal character" tmp;
then
    echo "PASS"
else
    echo "FAIL"
fi

# About no_start
echo -n "Testing no_start - "
printf "" | timeout 0.2s ./maze data/startless.txt 5 5 > tmp
if grep -q "There is no start" tmp;
then
    echo "PASS"
else
    echo "FAIL"
fi

# About wall
echo -n "Testing wall - "
printf "w\nq\n" | timeout 0.2s ./maze data/hall.txt 7 5 > tmp
if grep -q "That is a wall" tmp;
then
    echo "PASS"
else
    echo "FAIL"
fi

# About edge
echo -n "Testing edge - "
printf "a\na\nq\n" | timeout 0.2s ./maze data/hall.txt 7 5 > tmp
if grep -q "That is the edge" tmp;
then
    echo "PASS"
else
    echo "FAIL"
fi

# About unknown_key
echo -n "Testing unknown_key - "
printf "z\nq\n" | timeout 0.2s ./maze data/hall.txt 7 5 > tmp
if grep -q "Unknown key" tmp;
then
    echo "PASS"
else
    echo "FAIL"
fi

# About map
echo -n "Testing map - "
printf "D\nm\nq\n" | timeout 0.2s ./maze data/hall.txt 7 5 > tmp
if grep -q " SX   #" tmp;
then
    echo "PASS"
else
    echo "FAIL"
fi

# About win
echo -n "Testing win - "
printf "d\nd\nd\nd\ns\ns\n" | timeout 0.2s ./maze data/hall.txt 7 5 > tmp
if grep -q "You have won" tmp;
then
    echo "PASS"
else
    echo "FAIL"
fi

rm -f tmp
