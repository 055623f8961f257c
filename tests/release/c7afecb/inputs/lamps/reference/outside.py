print("lamp 31 31")
