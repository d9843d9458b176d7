from cal24_gui.cli import main

main()
