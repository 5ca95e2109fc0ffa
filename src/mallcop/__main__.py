from mallcop.cli.main import main

main()
