import{a as o}from"./part-EBKT355D.js";import{x as e}from"./part-WIOQ56KZ.js";function t(a){return e(o,{title:"There is no such page"})}export{t as default};
