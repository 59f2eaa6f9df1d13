from tepbook.cli import main

main()
