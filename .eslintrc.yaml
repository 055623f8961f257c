root: true
extends: eslint:recommended
env: {browser: true, es6: true}
parserOptions: {ecmaVersion: 2021}
rules:
  eqeqeq: error
  max-len: [error, 120]
  no-var: error
  prefer-const: error
  semi: error
  strict: [error, global]
  no-restricted-syntax:
    - error
    - selector: 'Literal[value=/^[A-Z][a-z]+ /]'
      message: Text for readers belongs in a template, where it is translated.
