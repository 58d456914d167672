% Colourful sudoku, for a peer. A clue of 0 is blank, and a colour is its priority.
include "alldifferent.mzn";

int: size;
int: colours;
set of int: Side = 1..size;
array[Side, Side] of int: number_clue;
array[Side, Side] of int: colour_clue;
array[Side, Side] of var Side: number;
array[Side, Side] of var 1..colours: colour;

predicate ordered(int: r, int: c, int: s, int: d) =
  let { var bool: above = number[r, c] > number[s, d] } in
  (above <-> colour[r, c] > colour[s, d]) /\ colour[r, c] != colour[s, d];

constraint forall(r, c in Side where number_clue[r, c] > 0)(number[r, c] = number_clue[r, c]);
constraint forall(r, c in Side where colour_clue[r, c] > 0)(colour[r, c] = colour_clue[r, c]);
constraint forall(i in Side)(
  alldifferent(number[i, ..]) :: domain /\ alldifferent(number[.., i]) :: domain
);
constraint forall(i in Side, k in 2..size)(ordered(i, k, i, k - 1) /\ ordered(k, i, k - 1, i));

solve :: seq_search([
  int_search(array1d(number), dom_w_deg, indomain_min),
  int_search(array1d(colour), input_order, indomain_min)
]) satisfy;
