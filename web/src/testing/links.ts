/** People keep links, so this one must always open. */
export const pinnedPosition =
  "position=1.eJxNjrFtAzEQBHNWsQ1YgaFAsRI14eSeXD0J3x-F4xGGVYljl-ZKDL0SJZvM7mJ8Kgei0rduMyvF003lmz7gLFh0MlkPIloocabkWikFfz-_T7B447XZirNOospAmSuaHT7s0iFWsDJQ23Z49tcuipBPwrpHfZOrtywpXAoLnCPSI2Cc4aJ4TxJYXO5Nd6Ujvii3bgOnB3k92XVxSt6nFRyTyrRcWVJMt32c-7ZIpH-jllgA";
