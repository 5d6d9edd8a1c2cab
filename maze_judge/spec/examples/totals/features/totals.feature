Feature: Totals
  The program is given a CSV file of sales. It writes each item's total to totals.csv, in
  alphabetical order. Every file in data/ is in its folder when it starts.

  Rule: It adds up each item

    # An item may be on several rows, and must be on only one of yours.
    Scenario: An item that was sold twice
      When I start the program with "sales.csv"
      Then the file "totals.csv" is exactly:
        """
        figs,4
        pears,5
        """

  Rule: It copes with a missing file

    # Open the input before the output, and end with an error status if you cannot.
    Scenario: No such file
      When I start the program with "absent.csv"
      Then it has ended with a status other than 0
      And the file "totals.csv" does not exist
